import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { BRIDGE_NAME, CHANNELS, type Bridge } from '../core/ipc/bridge';

const bridge: Bridge = {
  call: (verb, input) => ipcRenderer.invoke(CHANNELS.call, verb, input),
  // Only a File that the user dropped has a path, so the page cannot make one up.
  grantDropped: async (files) =>
    ipcRenderer.invoke(CHANNELS.dropped, files.map((file) => webUtils.getPathForFile(file)).filter(Boolean)),
  listen: (listener) =>
    void ipcRenderer.on(CHANNELS.event, (_event, name, payload) => listener(name, payload)),
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);

// A port cannot cross the context bridge, but it can be posted to the page.
ipcRenderer.on(CHANNELS.enginePort, ({ ports }) => window.postMessage(CHANNELS.enginePort, '*', ports));
