import type { VNode } from "preact";
import type { FormField, Pickable } from "../../../../editor/draft.ts";
import type { Values } from "../../../../engine/game/mapping.ts";
import { Button } from "../../parts/buttons.tsx";
import { valueAt } from "../model/edits.ts";
import { textOf } from "../model/looks.ts";
import { term } from "../model/requests.ts";

/** The longest that the server takes for a name. */
const LONGEST_TEXT = 200;

interface Props {
  readonly fields: readonly FormField[];
  readonly values: Values;
  /** An emptied box gives `undefined`. */
  onChange(field: FormField, value: unknown): void;
}

/** A form with no button to send it: each change goes into the draft at once. */
export function Boxes({ fields, values, onChange }: Props): VNode {
  return (
    <div class="boxes">
      {fields.map((field) => (
        <Box
          key={field.path.join()}
          field={field}
          value={valueAt(values, field.path)}
          onChange={(value) => onChange(field, value)}
        />
      ))}
    </div>
  );
}

function Box({ field, value, onChange }: { field: FormField; value: unknown; onChange(value: unknown): void }): VNode {
  const { kind, label, options = [], least, most, usual } = field;
  if (kind === "flag") {
    return (
      <Button
        look="card"
        label={label}
        isPressed={value === true}
        onClick={() => onChange(value === true ? undefined : true)}
      />
    );
  }
  if (kind === "pick")
    return <Pick label={label} options={options} value={textOf(value)} onPick={(id) => onChange(id || undefined)} />;
  if (kind === "list") return <Several field={field} ids={Array.isArray(value) ? value : []} onChange={onChange} />;
  const isNumber = kind === "number";
  return (
    <label data-kind={kind}>
      {label}
      <input
        // A phone's pad of digits has no minus.
        inputMode={isNumber && (least ?? 0) >= 0 ? "numeric" : "text"}
        maxLength={isNumber ? LONGEST_TEXT : (most ?? LONGEST_TEXT)}
        autocomplete="off"
        placeholder={usual}
        value={textOf(value)}
        onInput={({ currentTarget: { value } }) => onChange(kind === "effects" ? value : value || undefined)}
      />
    </label>
  );
}

interface PickProps {
  readonly label: string;
  readonly options: readonly Pickable[];
  readonly value: string;
  /** One of the options has to be picked. */
  readonly isRequired?: boolean;
  onPick(id: string): void;
}

export function Pick({ label, options, value, isRequired, onPick }: PickProps): VNode {
  // What is no longer on offer, such as a door that was painted over, stays in view until it is changed.
  const stray = value && !options.some(({ id }) => id === value) ? [{ id: value, label: value }] : [];
  return (
    <label data-kind="pick">
      {label}
      <select value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        {!isRequired && <option value="">–</option>}
        {[...options, ...stray].map(optionOf)}
      </select>
    </label>
  );
}

function Several({
  field,
  ids,
  onChange,
}: {
  field: FormField;
  ids: readonly string[];
  onChange(ids: string[]): void;
}): VNode {
  const { label, options = [], most = Number.POSITIVE_INFINITY } = field;
  return (
    <fieldset class="chips">
      <legend>{label}</legend>
      {ids.map((id, index) => {
        const option = options.find((each) => each.id === id) ?? { id, label: id };
        return (
          <button
            type="button"
            class="button chip"
            aria-label={`${term("remove")}: ${option.label}`}
            onClick={() => onChange(ids.toSpliced(index, 1))}
          >
            {option.icon} {option.label} ×
          </button>
        );
      })}
      {ids.length < most && (
        <select
          value=""
          aria-label={`${term("add")}: ${label}`}
          onChange={(event) => onChange([...ids, event.currentTarget.value])}
        >
          <option value="">{term("add")}</option>
          {options.map(optionOf)}
        </select>
      )}
    </fieldset>
  );
}

function optionOf({ id, icon, label }: Pickable): VNode {
  return (
    <option key={id} value={id}>
      {icon ? `${icon} ${label}` : label}
    </option>
  );
}
