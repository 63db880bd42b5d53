// Plays the game's sounds. The audio context runs only while one sounds, since even a silent one
// keeps the browser busy.

let context;
let isOn = false;
let playing = 0;

export function setSound(on) {
  isOn = on;
}

export async function playSound(samples, sampleRate) {
  await whileAwake(async () => {
    // The samples are a view of the game's memory, so they are copied before anything is awaited.
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
    await new Promise((resolve) => (source.onended = resolve));
  });
}

async function whileAwake(play) {
  playing += 1;
  try {
    context ??= new AudioContext();
    context.resume();
    await play();
  } catch {
    // Without sound, the game plays on in silence.
  }
  playing -= 1;
  if (playing === 0) context?.suspend();
}

// Safari lets a context start only during a gesture, and the game's sounds come a frame after.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => isOn && whileAwake(() => context.resume()));
}
