import type { VNode } from 'preact';
import type { Diagnostic, Tone } from '../data';
import { counted } from '../text';
import { Banner } from './banner';
import { Icon } from './icon';
import { PlaceLink } from './source';

const mostListed = 100;
const tones = { error: 'failed', warning: 'warning', info: 'muted' } as const;

export function worstTone(diagnostics: Diagnostic[]): Tone {
  const has = (wanted: string): boolean => diagnostics.some(({ severity }) => severity === wanted);
  if (has('error')) return 'failed';
  return has('warning') ? 'warning' : 'muted';
}

export function Problems({ diagnostics }: { diagnostics: Diagnostic[] }): VNode | null {
  if (diagnostics.length === 0) return null;
  return (
    <ul class="problems">
      {diagnostics.slice(0, mostListed).map(({ code, severity, message, at, notes }, index) => (
        <li key={index} class={`tone-${tones[severity]}`}>
          <Icon name={severity === 'info' ? 'info' : 'warning'} />
          <div>
            <p>{message}</p>
            {notes?.slice(0, mostListed).map((note, number) => (
              <p key={number} class="muted">
                {note}
              </p>
            ))}
            <p class="muted">
              {severity} · {code}{' '}
              {at && (
                <>
                  · <PlaceLink place={at} />
                </>
              )}
            </p>
          </div>
        </li>
      ))}
      {diagnostics.length > mostListed && (
        <li>And {diagnostics.length - mostListed} more: autoflowview check lists them all.</li>
      )}
    </ul>
  );
}

export function ProblemsBanner({ diagnostics }: { diagnostics: Diagnostic[] }): VNode | null {
  const [first] = diagnostics;
  if (!first) return null;
  const tone = worstTone(diagnostics);
  const text = diagnostics.length === 1 ? first.message : `${counted(diagnostics.length, 'problem')}: ${first.message}`;
  return (
    <Banner tone={tone} icon={tone === 'muted' ? 'info' : 'warning'} text={text}>
      <Problems diagnostics={diagnostics} />
    </Banner>
  );
}
