import { constants } from 'node:os';
import { emitKeypressEvents, type Key } from 'node:readline';
import stringWidth from 'string-width';

const { stdin, stdout } = process;

// The terminal's second screen, with no cursor. Leaving it brings back what the shell had shown.
const ENTER = '\x1b[?1049h\x1b[?25l';
const LEAVE = '\x1b[?25h\x1b[?1049l';
const HOME = '\x1b[H';
const CLEAR_LINE = '\x1b[K';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Screen {
  redraw(): void;
  close(): void;
  /** Resolves once the terminal is as it was found. */
  readonly closed: Promise<void>;
}

export interface ScreenOptions {
  /** One string for each row, none of them wider than the terminal. */
  render(size: Size): readonly string[];
  /** A key by its name, such as `h`, `up` or `return`. The screen is drawn again afterwards. */
  onKey(name: string): void;
}

export function hasTerminal(): boolean {
  return Boolean(stdout.isTTY && stdin.isTTY) && process.env.TERM !== 'dumb';
}

/** Takes over the terminal, and gives it back however the program ends. */
export function openScreen({ render, onKey }: ScreenOptions): Screen {
  let isOpen = false;
  let onClosed = (): void => {};
  const closed = new Promise<void>((resolve) => {
    onClosed = resolve;
  });

  function redraw(): void {
    if (!isOpen) return;
    const size = { columns: stdout.columns || 80, rows: stdout.rows || 24 };
    // A full row runs on into the next by itself, so a path that is cut there is still one link.
    const rows = render(size).map((row) =>
      stringWidth(row) >= size.columns ? row : `${row}${CLEAR_LINE}\r\n`,
    );
    stdout.write(HOME + rows.join('').replace(/\r\n$/, ''));
  }

  function setOpen(wanted: boolean): void {
    if (isOpen === wanted) return;
    isOpen = wanted;
    stdin.setRawMode(wanted);
    stdout.write(wanted ? ENTER : LEAVE);
  }

  function close(): void {
    setOpen(false);
    stdin.off('keypress', pressed).destroy();
    onClosed();
  }

  function pressed(_text: string | undefined, { name, ctrl, meta }: Key): void {
    if (ctrl && (name === 'c' || name === 'd')) close();
    else if (ctrl && name === 'z' && process.platform !== 'win32') {
      setOpen(false);
      // To the whole group, as the terminal would: the shell is waiting for npm, not for us.
      process.kill(0, 'SIGTSTP');
      setOpen(true);
    } else if (name && !ctrl && (!meta || name === 'escape')) onKey(name);
    redraw();
  }

  emitKeypressEvents(stdin);
  stdin.on('keypress', pressed).on('end', close).on('error', close);
  stdout.on('resize', redraw);
  // The monitor runs before the error is printed, which would otherwise vanish with this screen.
  process.on('exit', close).on('uncaughtExceptionMonitor', close);
  for (const signal of SIGNALS) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  setOpen(true);
  return { redraw, close, closed };
}
