from party.subprocesses import main

main()
