import { useEffect } from "preact/hooks";

/**
 * Buttons come and go with every turn. When the one with the focus goes, the focus moves to the last element marked
 * `data-focus`: the main button, or else the heading, where it waits until there is a main button again.
 */
export function useKeptFocus(): void {
  useEffect(() => {
    let focused: EventTarget | null = null;
    const note = ({ target }: FocusEvent) => {
      focused = target;
    };
    const observer = new MutationObserver(() => {
      const { activeElement, body } = document;
      const isLost = focused instanceof Element && !focused.isConnected && activeElement === body;
      if (!isLost && !activeElement?.matches("h1")) return;
      const within = document.querySelector("dialog[open]") ?? document;
      [...within.querySelectorAll<HTMLElement>("[data-focus]")].at(-1)?.focus({ preventScroll: true });
    });
    document.addEventListener("focusin", note);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      document.removeEventListener("focusin", note);
      observer.disconnect();
    };
  }, []);
}
