import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Host } from './host';
import type { Project } from './project';
import type { Action } from './state';

export interface Panel {
  host: Host;
  project: Project;
  dispatch: (action: Action) => void;
}

export const PanelContext = createContext<Panel | undefined>(undefined);

export function usePanel(): Panel {
  const panel = useContext(PanelContext);
  if (!panel) throw new Error('This part of the panel needs data');
  return panel;
}
