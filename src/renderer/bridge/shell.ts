import { BRIDGE_NAME, type Bridge, type DroppedPath } from '../../core/ipc/bridge';
import { unwrap } from '../../core/ipc/outcome';
import type { ShellEvents, ShellVerbs } from '../../core/ipc/shell-verbs';
import type { InputOf, ResultOf } from '../../core/ipc/verb';

const bridge = Reflect.get(window, BRIDGE_NAME) as Bridge;
const events = new EventTarget();
bridge.listen((name, payload) => events.dispatchEvent(new MessageEvent(name, { data: payload })));

/** The main process. A refusal or a failure rejects with an `InputError`. */
export const shell = {
  async call<Name extends keyof ShellVerbs>(
    verb: Name,
    ...[input]: InputOf<ShellVerbs[Name]> extends undefined ? [] : [InputOf<ShellVerbs[Name]>]
  ): Promise<ResultOf<ShellVerbs[Name]>> {
    return unwrap(await bridge.call(verb, input)) as ResultOf<ShellVerbs[Name]>;
  },

  /** Makes dropped files and folders readable. Those with nothing on disk behind them are left out. */
  async grantDropped(files: Iterable<File>): Promise<DroppedPath[]> {
    return unwrap(await bridge.grantDropped([...files]));
  },

  on<Name extends keyof ShellEvents>(
    name: Name,
    listener: (payload: ShellEvents[Name]) => void,
    signal?: AbortSignal,
  ): void {
    events.addEventListener(name, (event) => listener((event as MessageEvent).data), { signal });
  },
};
