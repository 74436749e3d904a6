/** Every request of the page goes through here, so that it can be cut off with no close event. */
export function network({ allowsSockets }) {
  const line = { isCut: false };
  line.prepare = async (page) => {
    await page.route(/\/api\//, (route) => (line.isCut ? route.abort() : route.continue()));
    await page.routeWebSocket(/socket/, (socket) => {
      if (!allowsSockets || line.isCut) return socket.close();
      const upstream = socket.connectToServer();
      let isDead = false;
      const pass = (to) => (message) => {
        isDead ||= line.isCut;
        if (!isDead) to.send(message);
      };
      socket.onMessage(pass(upstream));
      return upstream.onMessage(pass(socket));
    });
  };
  return line;
}
