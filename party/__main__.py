from party.cli import main

raise SystemExit(main())
