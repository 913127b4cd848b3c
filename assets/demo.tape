# Records the README's picture. From the project's root:
#   cargo build --release && vhs assets/demo.tape
#   gifsicle --batch -O3 --colors 128 --color-method median-cut --lossy=80 assets/demo.gif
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

# The highway from both cameras, with the autopilot at the wheel
Hide
Escape
Sleep 300ms
Type "6"
Sleep 4s
Show
Sleep 2500ms
Type "v"
Sleep 3s
