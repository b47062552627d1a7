from party.errands import main

main()
