"""eventlet and Socket.IO: all that knows their insides.

eventlet is deprecated upstream, so nothing outside this package imports it.
"""

import os
import warnings

os.environ.setdefault("EVENTLET_NO_GREENDNS", "yes")
with warnings.catch_warnings():
    warnings.filterwarnings("ignore", message=r"\s*Eventlet is deprecated")
    from party.web.transport import select_hub

select_hub.use_where_needed()
