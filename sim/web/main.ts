// Where the page starts: joins the emulated board, the real one and the parts of the screen.
import { VirtualBoard } from "./emulator/virtual_board";
import type { Description } from "./guide/description";
import { parseHex } from "./hex";
import { Connection } from "./view/flash/connection";
import { Flashing } from "./view/flash/flashing";
import { Guide } from "./view/guide/guide";
import { Handheld } from "./view/play/handheld";
import { Play } from "./view/play/play";
import { copyOf, element, elements, setText } from "./view/shared/dom";
import { keepFocusOnThePage } from "./view/shared/focus";
import { attachHeader } from "./view/shared/header";
import { ignoreRepeatedPresses } from "./view/shared/presses";

// Always from the template: a copy that was saved from the browser has a used page here.
element("#root").replaceChildren(copyOf("#fresh-page"));

// HTML drops the CRs that avr-objcopy wrote.
const hex = (element("#hex").textContent ?? "").trimStart().replaceAll("\n", "\r\n");
element<HTMLAnchorElement>("#download").href = URL.createObjectURL(new Blob([hex]));
const image = parseHex(hex);
const description: Description = JSON.parse(element("#description").textContent ?? "");
for (const place of elements(".baud")) {
  setText(place, String(description.baud));
}

attachHeader();
keepFocusOnThePage();
ignoreRepeatedPresses();
const play = new Play();
const handheld = new Handheld((eeprom) => new VirtualBoard(image, description.pins, eeprom), play);
const connection = new Connection(description.baud, play, handheld);
new Flashing(image, connection);
new Guide(description, connection);
