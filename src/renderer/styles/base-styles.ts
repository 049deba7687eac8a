import { css } from 'lit';

const layout = css`
  *,
  *::before,
  *::after {
    box-sizing: border-box;
    scrollbar-color: var(--line-strong) transparent;
    scrollbar-width: thin;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--accent-text);
    outline-offset: -1px;
  }
  h1,
  h2,
  h3,
  p,
  ul {
    margin: 0;
    padding: 0;
    font: inherit;
  }
  h2,
  h3 {
    font-weight: 600;
  }
  ul {
    list-style: none;
  }
  .icon {
    flex: none;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
  }
  .stack.roomy {
    gap: 12px;
  }
  .columns {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: start;
    gap: 8px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    height: var(--bar-height);
    padding: 0 8px 0 12px;
  }
  .checker {
    background: conic-gradient(
        var(--checker-dark) 25%,
        var(--checker-light) 0 50%,
        var(--checker-dark) 0 75%,
        var(--checker-light) 0
      )
      0 0 / 12px 12px;
  }
  .empty-state {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 8px;
    padding: 16px;
    color: var(--text-muted);
    text-align: center;
  }
`;

const text = css`
  .clip {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }
  /* A long path loses its start, not its name. The text goes in a bdi. */
  .clip.start {
    direction: rtl;
    text-align: left;
  }
  .muted {
    color: var(--text-muted);
  }
  .hint {
    color: var(--text-muted);
    font-size: var(--text-small);
  }
  .error {
    color: var(--error);
  }
  .warning {
    color: var(--warning);
  }
  .success {
    color: var(--success);
  }
  .selectable {
    overflow-wrap: anywhere;
    user-select: text;
  }
  kbd {
    color: var(--text-muted);
    font: var(--text-small) var(--font);
    white-space: nowrap;
  }
`;

const buttons = css`
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 8px;
    height: var(--control-height);
    padding: 0 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-raised);
    color: var(--text);
    font: inherit;
    white-space: nowrap;
  }
  button:hover:enabled {
    background-image: linear-gradient(var(--hover), var(--hover));
  }
  button.primary:enabled {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  button.primary:hover:enabled {
    background: var(--accent-hover);
  }
  button.primary:focus-visible {
    outline-offset: 1px;
  }
  button.quiet,
  button.icon-only,
  button[role='tab'] {
    padding: 0 8px;
    border-color: transparent;
    background-color: transparent;
  }
  button.icon-only {
    width: var(--control-height);
    padding: 0;
    color: var(--text-muted);
  }
  button.link {
    height: auto;
    padding: 0;
    border: 0;
    background: none !important;
    color: var(--accent-text);
    text-decoration: underline;
    cursor: pointer;
  }
  button[role='tab'] {
    height: var(--row-height);
    color: var(--text-muted);
  }
  button[role='tab'][aria-selected='true'] {
    background-color: var(--hover);
    color: var(--text);
    font-weight: 600;
  }
  button[aria-pressed='true']:enabled {
    border-color: var(--accent-text);
    background-color: var(--accent-soft);
    color: var(--accent-text);
  }
  button:disabled,
  button[role='tab']:disabled {
    color: var(--text-disabled);
  }
`;

const inputs = css`
  input,
  select,
  textarea {
    width: 100%;
    min-width: 0;
    height: var(--control-height);
    margin: 0;
    padding: 0 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--field);
    color: var(--text);
    font: inherit;
    text-overflow: ellipsis;
  }
  select {
    padding: 0 4px;
  }
  input::placeholder,
  textarea::placeholder {
    color: var(--text-muted);
  }
  input[readonly] {
    background: transparent;
    color: var(--text-muted);
  }
  input:disabled,
  select:disabled {
    background: transparent;
    color: var(--text-disabled);
  }
  input[aria-invalid='true'] {
    border-color: var(--error);
    outline-color: var(--error);
  }
  input[type='checkbox'],
  input[type='radio'] {
    flex: none;
    width: 14px;
    height: 14px;
    margin: 1px;
    outline-offset: 1px;
    accent-color: var(--accent);
  }
  input[type='range'] {
    padding: 0;
    border: 0;
    background: linear-gradient(var(--line-strong) 0 0) center / 100% 2px no-repeat;
    appearance: none;
  }
  input[type='range']::-webkit-slider-thumb {
    width: 12px;
    height: 12px;
    border-radius: 50%;
    background: var(--accent-text);
    appearance: none;
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 4px;
  }
  .field > label,
  .field > .label {
    color: var(--text-muted);
    font-size: var(--text-small);
  }
  .field > .error {
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }
  .check {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: var(--row-height);
  }
  .check:has(:disabled) {
    color: var(--text-disabled);
  }
`;

/** The look of native controls, and a few layout and text classes. Every component starts with it. */
export const baseStyles = [layout, text, buttons, inputs];
