# Records the README's picture. From the project's root:
#   cargo build --release && vhs assets/demo.tape
#   gifsicle --batch -O3 --colors 128 --color-method median-cut --lossy=100 assets/demo.gif
Output assets/demo.gif

Set FontFamily "DejaVu Sans Mono"
Set FontSize 13
Set Width 790
Set Height 430
Set Padding 10
Set Framerate 12
Set TypingSpeed 1ms
Set Theme { "background": "#101222" }

# The classic race
Hide
Type `export COLORTERM=truecolor LANG=C.UTF-8 HOME="$(mktemp -d)" PATH=$PWD/target/release:$PATH`
Enter
Type "racegame dice --roll -1 --seed 6"
Enter
Wait+Screen /q quit/
Show
Sleep 1.2s
Down
Sleep 700ms
Enter
Sleep 3s
Enter
Sleep 3s

# The choice of a car, and the garage. The records have every car open.
Hide
Sleep 300ms
Type "q"
Sleep 300ms
Type `clear; cd; mkdir -p .local/share/racegame`
Enter
Type `echo '{"version": 1, "season": {"ended": 6}, "tips_shown": ["meeting"]}' >.local/share/racegame/records.json`
Enter
Type "racegame season"
Enter
Wait+Screen /Leagues/
Sleep 300ms
Enter
Wait+Screen /Choose a car/
Sleep 300ms
Type "2"
Sleep 200ms
Show
Sleep 1.3s
Down
Sleep 1.3s
Down
Sleep 1.3s
Down
Sleep 1.3s
Enter
Sleep 1.6s
Right
Sleep 1.3s

# An S-bend, with the autopilot at the wheel
Hide
Sleep 300ms
Type "q"
Sleep 300ms
Type "clear; racegame tour snake --autopilot"
Enter
Wait+Screen /LEFT in/
Sleep 3s
Show
Sleep 3.8s
