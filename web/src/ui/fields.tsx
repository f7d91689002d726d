import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "./Button";

interface FieldProps<T> {
  label: string;
  hint?: ComponentChildren;
  value: T;
  onChange: (value: T) => void;
}

export interface Option<T extends string = string> {
  value: T;
  label: string;
}

interface Control {
  id: string;
  "aria-describedby": string | undefined;
}

function Field(props: { label: string; hint?: ComponentChildren; children: (control: Control) => ComponentChildren }) {
  const id = useId();
  const hint = props.hint ? `${id}-hint` : undefined;
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.children({ id, "aria-describedby": hint })}
      {hint && <small id={hint}>{props.hint}</small>}
    </div>
  );
}

/** Children stand beside the box: a button, say. */
export function TextField(props: FieldProps<string> & { placeholder?: string; children?: ComponentChildren }) {
  return (
    <Field label={props.label} hint={props.hint}>
      {(control) => (
        <div class="beside">
          <input
            {...control}
            type="text"
            autocomplete="off"
            autocapitalize="off"
            placeholder={props.placeholder}
            value={props.value}
            onInput={(event) => props.onChange(event.currentTarget.value)}
          />
          {props.children}
        </div>
      )}
    </Field>
  );
}

export function TextArea(props: FieldProps<string> & { placeholder?: string; rows?: number }) {
  return (
    <Field label={props.label} hint={props.hint}>
      {(control) => (
        <textarea
          {...control}
          rows={props.rows ?? 5}
          placeholder={props.placeholder}
          value={props.value}
          onInput={(event) => props.onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

/** A whole number between two buttons. Only numbers from `min` to `max` reach `onChange`. */
export function NumberField({ label, hint, value, onChange, min, max }: FieldProps<number> & Bounds) {
  const [typed, setTyped] = useState<string>();
  const offer = (number: number) => {
    if (Number.isInteger(number) && number >= min && number <= max) onChange(number);
  };
  const step = (by: number) => onChange(Math.min(max, Math.max(min, value + by)));
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <div class="stepper">
          <Button icon="minus" label={`Fewer: ${label}`} disabled={value <= min} onClick={() => step(-1)} />
          <input
            {...control}
            type="number"
            inputMode="numeric"
            min={min}
            max={max}
            value={typed ?? value}
            onInput={({ currentTarget }) => {
              setTyped(currentTarget.value);
              offer(currentTarget.valueAsNumber);
            }}
            onBlur={() => setTyped(undefined)}
          />
          <Button icon="plus" label={`More: ${label}`} disabled={value >= max} onClick={() => step(1)} />
        </div>
      )}
    </Field>
  );
}

interface Bounds {
  min: number;
  max: number;
}

/** A value that is not among the options, as from a file or a link, is offered too. */
export function Select<T extends string>(props: FieldProps<T> & { options: readonly Option<T>[] }) {
  const { value, options } = props;
  const offered = options.some((option) => option.value === value) ? options : [...options, { value, label: value }];
  return (
    <Field label={props.label} hint={props.hint}>
      {(control) => (
        <select {...control} value={value} onChange={(event) => props.onChange(event.currentTarget.value as T)}>
          {offered.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Check({ label, hint, value, onChange }: FieldProps<boolean>) {
  return (
    <div class="check">
      <Field label={label} hint={hint}>
        {(control) => (
          <input {...control} type="checkbox" checked={value} onChange={(e) => onChange(e.currentTarget.checked)} />
        )}
      </Field>
    </div>
  );
}

type Pictured<T extends string> = Option<T> & { picture?: string };

function Radios<T extends string>(props: FieldProps<T> & { options: readonly Pictured<T>[]; look: string }) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class={props.look}>
        {props.options.map(({ value, label, picture }) => (
          <label key={value}>
            <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
            {picture && <img src={picture} alt="" loading="lazy" />}
            <span>{label}</span>
          </label>
        ))}
      </div>
      {props.hint && <small>{props.hint}</small>}
    </fieldset>
  );
}

/** Two to five short choices, side by side. */
export function Choice<T extends string>(props: FieldProps<T> & { options: readonly Option<T>[] }) {
  return <Radios {...props} look="segments" />;
}

/** A grid of pictures to choose from. `--picture-width` on an ancestor sets their least width. */
export function PictureChoice<T extends string>(props: FieldProps<T> & { options: readonly Pictured<T>[] }) {
  return <Radios {...props} look="pictures" />;
}
