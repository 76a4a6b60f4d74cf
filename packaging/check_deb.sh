#!/bin/sh
# check_deb.sh PACKAGE.deb: as root, tries the package in a fresh minimal Debian under build/, with no Python.
set -eu
cd "$(dirname "$0")/.."
root=$PWD/build/root
rm -rf --one-file-system "$root"
debootstrap --variant=minbase bookworm "$root"
cp "$1" "$root/tmp/qtgame.deb"

# inside FLAGS SCRIPT. The mounts and the processes are private, so they end with the script.
inside() {
    # shellcheck disable=SC2016,SC2086 # the inner shell expands them
    unshare --mount --pid --fork $1 sh -c '
        mount -t proc proc "$1/proc" && mount -t tmpfs shm "$1/dev/shm" &&
        exec chroot "$1" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive sh -euc "$2"' \
        sh "$root" "$2"
}

inside "" 'apt-get update -qq; apt-get install -qq -y --no-install-recommends /tmp/qtgame.deb >/dev/null'
# Before Xvfb brings libraries of its own.
inside --net '
    if ldd /opt/qtgame/_internal/PySide6/Qt/plugins/platforms/*.so | grep "not found"; then exit 1; fi
    for game in duel munchkin quest wuxia; do qtgame screenshot $game /tmp/$game.png --after 40 --lang ru; done
    qtgame simulate duel --games 6 --jobs 2 --seats hard:10,normal --json | grep -q "\"failed\": 0"
    qtgame sheet export duel-base /tmp/cards.xlsx
    qtgame pack new mine --game duel --from duel-base
    qtgame sheet import mine /tmp/cards.xlsx >/dev/null'
inside "" 'apt-get install -qq -y --no-install-recommends xvfb xdotool sqlite3 >/dev/null'
# shellcheck disable=SC2016
inside --net '
    if command -v python3; then exit 1; fi
    Xvfb :1 -screen 0 1280x720x24 -fbdir /tmp 2>/dev/null &
    export DISPLAY=:1
    mkdir -p ~/.config/qtgame
    printf "[General]\nanimations=\"\\\\\"off\\\\\"\"\nthinking_time=0.5\n" >~/.config/qtgame/settings.ini
    data=~/.local/share/qtgame/workshop.db
    patiently() { for _ in $(seq 240); do if "$@" >/dev/null 2>&1; then return; fi; sleep 1; done; echo "Never: $*"; exit 1; }
    finished() { [ "$(sqlite3 "$data" "SELECT count(*) FROM autosave WHERE over")" -gt 0 ]; }
    patiently xdotool getmouselocation
    qtgame play duel --seats hard,easy --seed 1 &
    patiently finished
    sleep 2; cp /tmp/Xvfb_screen0 /tmp/game.xwd; kill $!
    qtgame-editor mine &
    patiently xdotool search --onlyvisible --name "Workshop.*[Ee]ditor|[Ee]ditor.*Workshop"
    sleep 3; cp /tmp/Xvfb_screen0 /tmp/editor.xwd; kill $!
    [ ! -e ~/.local/share/qtgame/errors.log ]
    apt-get remove -qq -y qtgame >/dev/null
    [ ! -e /opt/qtgame ]
    finished'
echo "The package works. Its pictures are in $root/tmp."
