import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { CircleAlert, CircleCheck, createElement, Info, TriangleAlert, type IconNode } from 'lucide';
import type { Message } from '../state/messages';

/** A decorative Lucide icon in the colour of the text. */
export function icon(node: IconNode, size: number = 16): TemplateResult {
  const attributes = {
    class: 'icon',
    width: size,
    height: size,
    'stroke-width': 1.75,
    'aria-hidden': 'true',
  };
  return html`${guard([node, size], () => createElement(node, attributes))}`;
}

const KINDS = {
  error: { node: CircleAlert, name: 'Error', style: 'error' },
  warning: { node: TriangleAlert, name: 'Warning', style: 'warning' },
  info: { node: Info, name: 'Note', style: 'muted' },
  success: { node: CircleCheck, name: 'Done', style: 'success' },
} as const;

/** Tells the kinds of message apart by shape and by name, as well as by colour. */
export function kindIcon(kind: Message['kind'], size: number = 16): TemplateResult {
  const { node, name, style } = KINDS[kind];
  return html`<span class="row icon ${style}" role="img" aria-label=${name}>${icon(node, size)}</span>`;
}
