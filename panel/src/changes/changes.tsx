import type { VNode } from 'preact';
import type { Tone } from '../data';
import type { Change, Comparison } from './data';

const toneOfSign: Partial<Record<string, Tone>> = { '+': 'passed', '-': 'failed' };

export function ChangeList({ changes }: { changes: Change[] | undefined }): VNode | null {
  if (!changes) return null;
  return (
    <ul class="changes">
      {changes.map(({ sign, text }, index) => (
        <li key={index} class={`tone-${toneOfSign[sign] ?? 'warning'}`}>
          <span class="sign">{sign}</span>
          {text}
        </li>
      ))}
    </ul>
  );
}

/** What has changed in all, in one flow, or both. It is never folded, as it is what the page is for. */
export function ChangesBanner(props: {
  comparison?: Comparison | undefined;
  changes?: Change[] | undefined;
}): VNode | null {
  const { comparison, changes } = props;
  if (!comparison && !changes) return null;
  return (
    <section class="banner tone-muted changes-banner" aria-label="Changes" tabIndex={0}>
      {comparison && <strong>{comparison.summary}</strong>}
      {comparison?.remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      <ChangeList changes={changes} />
    </section>
  );
}
