import { Parser } from 'htmlparser2';
import { reject } from '../../model/refusal.js';

/** Hands go five deep. */
const MAX_DEPTH = 100;

export interface XmlElement {
  name: string;
  attributes: Readonly<Record<string, string>>;
  /** What stands directly in it. */
  text: string;
}

/** Every element, in the order in which they open. Real files lack closing tags, so none is asked for. */
export function elementsOf(xml: string): XmlElement[] {
  const elements: XmlElement[] = [];
  const open: XmlElement[] = [];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const element = { name, attributes, text: '' };
        elements.push(element);
        if (open.push(element) > MAX_DEPTH) reject(`the XML is nested more than ${MAX_DEPTH} deep`);
      },
      ontext(text) {
        if (open.length > 0) open[open.length - 1].text += text;
      },
      onclosetag() {
        open.pop();
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return elements;
}
