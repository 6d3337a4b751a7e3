import { render } from 'preact';
import { findHost } from './host';

findHost().start((message) => {
  if (message.type === 'data') render(<h1>{message.data.title}</h1>, document.body);
});
