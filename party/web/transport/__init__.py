"""The only package that imports eventlet and Socket.IO, since eventlet is deprecated upstream."""

import os
import warnings

os.environ.setdefault("EVENTLET_NO_GREENDNS", "yes")
with warnings.catch_warnings():
    warnings.filterwarnings("ignore", message=r"\s*Eventlet is deprecated")
    from party.web.transport import select_hub

select_hub.use_where_needed()
