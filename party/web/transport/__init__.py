"""eventlet and Socket.IO: all that knows their insides."""
