#!/bin/sh
cd "$(dirname "$0")" || exit
if command -v npm > /dev/null; then
  npm start && exit
else
  echo "Sandtable needs Node.js. Install the LTS version from https://nodejs.org, then start this again."
fi
printf "Press Enter to close. "
read -r _
