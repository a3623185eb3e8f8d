from akcept_ops.cli import main

main()
