// Saving a stroke, redrawing its clues and telling of it would not fit in one frame of a slow phone.
// So whatever can wait gets a later frame to itself.

/** @type {Set<() => void>} */
const due = new Set();
let isWorking = false;

export const isFrameWorkDue = () => due.size > 0;

/** Work that is due already keeps its turn. @param {() => void} work */
export function inOwnFrame(work) {
  const isIdle = !due.size && !isWorking;
  if (isIdle) requestAnimationFrame(() => setTimeout(() => requestAnimationFrame(takeTurn)));
  due.add(work);
}

function takeTurn() {
  const [work] = due;
  due.delete(work);
  isWorking = true;
  try {
    work();
  } finally {
    isWorking = false;
    if (due.size) requestAnimationFrame(takeTurn);
  }
}
