export { toast as notice } from "./toasts.js";
