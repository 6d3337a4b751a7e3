import type { Diagnostic, Flow, PanelData, Scope } from './data';
import { at, distinctNames } from './text';

export interface FlowEntry {
  /** Names the flow in the URL and in saved state. */
  key: string;
  className: string;
  /** The class's name, with as much of its package as tells it from other flows. */
  title: string;
  /** The class has another flow, in another module or suite. */
  hasTwin: boolean;
  flow: Flow;
  scope: Scope;
  /** The errors and warnings of the class and its steps. */
  problems: Diagnostic[];
}

export interface Project {
  data: PanelData;
  flows: FlowEntry[];
}

function problemsOf(data: PanelData, flow: Flow): Diagnostic[] {
  const indexes = new Set(flow.diagnostics);
  for (const card of flow.cards) if (!card.isContext) card.diagnostics?.forEach((index) => indexes.add(index));
  return [...indexes].map((index) => at(data.diagnostics, index)).filter(({ severity }) => severity !== 'info');
}

export function projectOf(data: PanelData): Project {
  const keys = new Set<string>();
  const titles = distinctNames(data.flows.map(({ className }) => at(data.classes, className)));
  const counts = new Map<number, number>();
  for (const { className } of data.flows) counts.set(className, (counts.get(className) ?? 0) + 1);
  const flows = data.flows.map((flow): FlowEntry => {
    const className = at(data.classes, flow.className);
    const scope = at(data.scopes, flow.scope);
    const key = [className, `${className}@${scope.name}`].find((one) => !keys.has(one)) ?? `${className}@${flow.scope}`;
    keys.add(key);
    const title = titles.get(className) ?? className;
    const hasTwin = counts.get(flow.className) !== 1;
    return { key, className, title, hasTwin, flow, scope, problems: problemsOf(data, flow) };
  });
  return { data, flows };
}

/** Of several flows of one class, that in the scope of the open flow is meant. */
export function findFlow(
  project: Project,
  className: string,
  module?: string,
  openKey?: string,
): FlowEntry | undefined {
  const openScope = project.flows.find(({ key }) => key === openKey)?.scope;
  const found = project.flows.filter(
    (entry) => entry.className === className && (module === undefined || entry.scope.module === module),
  );
  return found.find(({ scope }) => scope === openScope) ?? found[0];
}

/** The diagnostics that belong to no flow, such as those of reports and suite files. */
export function generalProblems({ data }: Project): Diagnostic[] {
  return data.generalDiagnostics?.map((index) => at(data.diagnostics, index)) ?? [];
}
