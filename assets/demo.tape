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

# The garage, with each part tried on
Hide
Sleep 300ms
Type "q"
Sleep 300ms
# A first rally gives the tips, which would otherwise cover the garage's ceiling.
Type "clear; racegame rally; racegame season --seed 3"
Enter
Wait+Screen /with a shift/
Type "q"
Sleep 700ms
Wait+Screen /q quit/
Enter
Wait+Screen /practice/
Enter
Wait+Screen /Pick a part/
Show
Sleep 1.6s
Right
Sleep 1.3s
Right
Sleep 1.3s
Enter
Sleep 1.5s

# The tour, with the autopilot at the wheel
Hide
Sleep 300ms
Type "q"
Sleep 300ms
Type `clear; for n in 1 2 6; do racegame tour $n --autopilot --plain --record ~/$n; done >/dev/null`
Enter
Type `racegame replay ~/1; racegame replay ~/2; racegame replay ~/6`
Enter
Wait+Screen /q quit/
Type "4"
Sleep 300ms
Show
Sleep 1500ms
Hide
Sleep 300ms
Type "q"
Sleep 700ms
Wait+Screen /q quit/
Type "2"
Sleep 300ms
Show
Sleep 1500ms
Hide
Sleep 300ms
Type "q"
Sleep 700ms
Wait+Screen /q quit/
Type "4"
Sleep 300ms
Show
Sleep 1500ms
