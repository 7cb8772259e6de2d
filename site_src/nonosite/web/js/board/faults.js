// Why a link holds no puzzle. A module of its own, so that a sound puzzle loads none of the words.

import { t } from "../lib/i18n.js";

/** @param {import("../model/puzzle.js").BrokenId} fault */
export const causeOf = ({ code, details }) => t(`errors.${code}`, details);
