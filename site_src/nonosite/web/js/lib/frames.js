// Saving a stroke, redrawing its clues and telling of it would not fit in one frame of a slow phone.
// So whatever can wait gets a later frame to itself.

/** @type {Set<() => void>} */
const due = new Set();
let [isWorking, isFrameTaken] = [false, false];

export const isFrameWorkDue = () => due.size > 0;

/** Work that is due already keeps its turn. @param {() => void} work */
export function inOwnFrame(work) {
  const isIdle = !due.size && !isWorking;
  if (isIdle) requestAnimationFrame(() => setTimeout(() => requestAnimationFrame(takeTurn)));
  due.add(work);
}

/** The next frame shows a step of a stroke, so work that is due lets it pass. */
export function takeFrame() {
  isFrameTaken = due.size > 0;
}

function takeTurn() {
  if (isFrameTaken) {
    isFrameTaken = false;
    requestAnimationFrame(takeTurn);
    return;
  }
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
