// Small pieces that several views use.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export type View = TemplateResult | typeof nothing;

interface ButtonOptions {
  style?: "primary" | "quiet" | "chip";
  pressed?: boolean;
  /** It stays focusable, so that the keyboard keeps its place. */
  disabled?: boolean;
  name?: string;
}

export function button(label: string, act: () => unknown, options: ButtonOptions = {}): View {
  return html`<button
    type="button"
    class=${options.style ?? nothing}
    aria-pressed=${options.pressed ?? nothing}
    aria-disabled=${options.disabled || nothing}
    aria-label=${options.name ?? nothing}
    @click=${() => options.disabled || act()}
  >${label}</button>`;
}

export function checkbox(label: string, checked: boolean, set: (checked: boolean) => void): View {
  const change = (event: Event): void => set((event.target as HTMLInputElement).checked);
  return html`<label class="check">
    <input type="checkbox" .checked=${live(checked)} @change=${change} />${label}
  </label>`;
}

interface FieldOptions {
  placeholder?: string;
  /** Short, and typed on a keypad. */
  numeric?: boolean;
}

export function field(
  label: string,
  value: string,
  set: (text: string) => void,
  options: FieldOptions = {},
): View {
  return html`<label class="field">
    <span>${label}</span>
    <input
      class=${options.numeric ? "short" : nothing}
      inputmode=${options.numeric ? "numeric" : nothing}
      placeholder=${options.placeholder ?? nothing}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      .value=${live(value)}
      @input=${(event: Event) => set(typed(event))}
    />
  </label>`;
}

export function select(
  label: string,
  options: string[],
  chosen: number,
  set: (index: number) => void,
): View {
  const change = (event: Event): void => set((event.target as HTMLSelectElement).selectedIndex);
  return html`<label class="field">
    <span>${label}</span>
    <select @change=${change}>
      ${options.map((text, index) => html`<option .selected=${live(index === chosen)}>${text}</option>`)}
    </select>
  </label>`;
}

/** A section whose content is made only while it is open. */
export function fold(
  title: string,
  open: boolean,
  set: (open: boolean) => void,
  content: () => View,
): View {
  const toggle = (event: Event): void => set((event.target as HTMLDetailsElement).open);
  return html`<details .open=${open} @toggle=${toggle}>
    <summary>${title}</summary>
    ${open ? content() : nothing}
  </details>`;
}

export function typed(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function grouped(number: number | bigint): string {
  return number.toLocaleString("en");
}

/** A typed whole number from 1 to `most`. */
export function countFrom(text: string, most: number): number | undefined {
  const number = /^\s*\d[\d,]*\s*$/.test(text) ? Number(text.replaceAll(",", "")) : 0;
  return number >= 1 && number <= most ? number : undefined;
}

/** Whether the heaps of a sum can be shown in one-line boxes, which would drop line ends. */
export function fitsInFields(text: string): boolean {
  return !isLong(text) && !/[\r\n]/.test(text);
}

/** A longer text in a text box makes typing slow. */
export function isLong(text: string): boolean {
  return text.length > 3000;
}
