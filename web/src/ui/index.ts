// The controls that every screen shares. The viewer is in `./Pages`, so that it loads only where it is used.
export { Button, Icon } from "./Button";
export { Check, Choice, NumberField, PictureChoice, Select, TextArea, TextField } from "./fields";
export { Folded, Progress, Section, useTitle, Workbench } from "./layout";
export { useDropAnywhere } from "./arrivals";
export { DropZone, OnlyDropZone, OpenButton } from "./DropZone";
export { download, downloadAll } from "./download";
export { Dialog, Notices } from "./Dialog";
export { Messages } from "./Messages";
export { complain, notify } from "../shell/notices";
export { InkField, PaperField, usualPaper } from "./printing";
