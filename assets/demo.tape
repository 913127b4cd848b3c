# Records the README's picture. From the project's root:
#   cargo build --release && vhs assets/demo.tape
#   gifsicle --batch -O3 --colors 128 --color-method median-cut --lossy=100 assets/demo.gif
Output assets/demo.gif

Set FontFamily "DejaVu Sans Mono"
Set FontSize 13
Set Width 980
Set Height 540
Set Padding 10
Set Framerate 12
Set TypingSpeed 1ms
Set Theme { "background": "#101222" }

Hide
Type `export COLORTERM=truecolor LANG=C.UTF-8 HOME="$(mktemp -d)"; target/release/racegame --seed 90`
Enter
Wait+Screen /q quit/
Show
Sleep 1.5s

# A dice race
Enter 2
Sleep 600ms
Type "2"
Sleep 1.5s
Type "c"
Sleep 700ms
Type "1"
Sleep 1.5s
Type "2"
Sleep 3.5s

# The tour, with the autopilot at the wheel
Hide
Type "q"
Sleep 300ms
Type `clear; for n in 1 2 6; do target/release/racegame tour $n --autopilot --plain --record ~/$n; done >/dev/null`
Enter
Type `target/release/racegame replay ~/1; target/release/racegame replay ~/2; target/release/racegame replay ~/6`
Enter
Wait+Screen /q quit/
Type "4"
Show
Sleep 1600ms
Hide
Type "q"
Sleep 700ms
Type "2"
Show
Sleep 1300ms
Hide
Type "q"
Sleep 700ms
Type "4"
Show
Sleep 1300ms
