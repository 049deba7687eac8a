import { css } from 'lit';

/** For a panel with a list at its `.side`, and a `.bar` of buttons below that list. */
export const sideListStyles = css`
  :host {
    display: flex;
  }
  .side {
    display: flex;
    flex: 0 0 clamp(144px, 28%, 280px);
    flex-direction: column;
    min-width: 0;
    border-right: 1px solid var(--line);
  }
  sp-list {
    flex: 1;
  }
  .bar {
    padding: 0 4px;
    border-top: 1px solid var(--line);
  }
`;
