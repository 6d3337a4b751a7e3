import type { ComponentChildren, VNode } from 'preact';

interface Props {
  title: string;
  role?: 'alert' | 'status';
  children: ComponentChildren;
}

/** Fills the panel while there is no flow to show. */
export function Notice({ title, role, children }: Props): VNode {
  return (
    <main class="notice">
      <div role={role}>
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}
