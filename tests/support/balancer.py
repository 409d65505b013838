"""A load balancer on loopback: each connection goes to the next bot that accepts it."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Relay(BaseRequestHandler):
    def handle(self):
        ports = self.server.ports
        ports.append(ports.pop(0))
        for port in list(ports):
            with suppress(ConnectionRefusedError):
                return self.relay(socket.create_connection(("127.0.0.1", port)))
        return None

    def relay(self, bot):
        other = {bot: self.request, self.request: bot}
        with bot, suppress(ConnectionError):
            while data := (source := select.select(other, [], [])[0][0]).recv(65536):
                other[source].sendall(data)


@contextmanager
def balancer(ports, port=0):
    with ThreadingTCPServer(("127.0.0.1", port), Relay) as server:
        server.ports, server.daemon_threads = list(ports), True
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()
