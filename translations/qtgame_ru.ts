<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
  <context>
    <name>qtgame._api</name>
    <message>
      <source>There is no seat {seat}. Seats go from 0 to {last}.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.bots.levels</name>
    <message>
      <source>Bot · random</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bot · easy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bot · normal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unknown seat “{name}”. The seats are: {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A “{name}” can't play here. Choose from the bots: {known}.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.cli.arguments</name>
    <message>
      <source>One of: {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Who plays, as a comma list of human, random, easy or normal.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same seed deals the same game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A pack in place of the base pack. Repeatable.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A scenario of the packs in play.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sets one of the game's options. Repeatable.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Print one JSON value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Write an option as KEY=VALUE, not “{value}”.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.cli.commands</name>
    <message>
      <source>Tabletop Workshop. With no command it opens the app; with a file, that saved game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look at content packs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Print the version.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open straight into a match.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play bot games and report.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many games.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many processes. By default, one a core.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Picture the play window, as seat 0 sees it, after bots have played for a while.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where to write the picture.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many decisions the bots make first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The window's width and height.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--size must be from {low} to {high}, not “{value}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List the packs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List a pack's cards.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pack's id.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.cli.display</name>
    <message>
      <source>Qt can't be loaded: {cause}. In a clone, ./run installs its system libraries or names them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no display to open a window on. These commands work without one: simulate, screenshot, pack list and pack cards; so does ./run test.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.cli.output</name>
    <message>
      <source>Playing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{game}: {n} game, seed {seed}.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Mean rounds: {mean_rounds}. Decisions: {decisions}. With no winner: {no_winner}. Seconds: {seconds}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seat</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turn order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Faction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ending</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Designs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copies</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Text</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.content.database</name>
    <message>
      <source>it is damaged, or not a database</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>another program has locked it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Can't use the data folder {path}: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Can't use the database {path}: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The database {path} was made by a newer version of the app. Update the app to use it.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.content.library</name>
    <message>
      <source>Base packs are read-only, and only their ids end in “-base”: “{name}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unknown pack “{name}”. The packs are: {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pack “{name}” is for the game “{other}”, not “{game}”.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.content.packfile</name>
    <message>
      <source>{path}, at {place}: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path}: the id “{name}” is used twice.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.effects.common</name>
    <message>
      <source>On play: {effect}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{effect}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{action}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a d6 shows {least} or more</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>draw {n} card</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
  </context>
  <context>
    <name>qtgame.effects.parsing</name>
    <message>
      <source>“{name}” must be a whole number from {low} to {high}, not “{value}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{name}” can't be “{value}”. Choose from: {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unknown field “{name}”. The fields are: {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An ability must have “when” and “do”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{name}” must be a list of {low} to {high} clauses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{op}” needs “{name}”.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.effects.wording</name>
    <message>
      <source>{first} and {second}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{first}, then {second}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>if {condition}, {action}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>while {condition}, {action}</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.engine.match</name>
    <message>
      <source>The game is over.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{choice} is not one of the options now.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.games.declaration</name>
    <message>
      <source>{card}: choose a target.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The effect of {card} would never end, so it is undone and skipped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{seat} concedes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{seat} concede.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{card} rolls {roll}: the ability works.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{card} rolls {roll}: nothing happens.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The game was conceded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Card “{card}”: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{game} can't seat {players}. The number of players must be: {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Table rule (not enforced): {rule}</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.games.duel.game</name>
    <message>
      <source>Common</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Uncommon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rare</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Epic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Legendary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fast</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Medium</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rarity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Health</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Evasion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Speed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Movement</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Battle for Weakness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mountains against Swamp. Buy an army, march it across the board and strike your rival down.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The second player draws on their first turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each further collector costs more by</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A collector's health</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A collector's income</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fatigue starts in round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rounds until fatigue grows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Babos$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw</source>
      <comment>phase</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Income</source>
      <comment>phase</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buy</source>
      <comment>phase</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move</source>
      <comment>phase</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strike</source>
      <comment>phase</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>common</source>
      <comment>library</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>uncommon</source>
      <comment>library</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>rare</source>
      <comment>library</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>epic</source>
      <comment>library</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>legendary</source>
      <comment>library</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>fast</source>
      <comment>units</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>medium</source>
      <comment>units</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>slow</source>
      <comment>units</comment>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.games.duel.lines</name>
    <message>
      <source>{seat} draws {card}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{seat} draw {card}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{seat} draws from the {rarity} library.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{seat} discards {card}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{seat} discard {card}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{seat} puts a card under the {rarity} library.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{seat} gains {n} Babos$.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} gain {n} Babos$.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{seat} plays {card} on {cell}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{seat} play {card} on {cell}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{seat} opens the {rarity} library for {cost}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{seat} open the {rarity} library for {cost}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{seat} buys a collector for {cost}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{seat} buy a collector for {cost}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{card} moves to {cell}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{card} rolls {roll} and evades {other}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{card} rolls {roll} and fails to evade.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{card} hits {other} for {n}.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} hits {seat} for {n}.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} hits you for {n}.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} hits a collector for {n}.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{card} destroys a collector.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{card} dies.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{seat} loses {n} health to fatigue.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} lose {n} health to fatigue.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} deals {n} damage to {other}.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} heals by {n}.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} gains +{n} {figure}.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} loses {n} {figure}.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{card} is stunned.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{card} is pushed back to {cell}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{card} returns to its owner's hand.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{seat} loses {n} health ({card}).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} lose {n} health ({card}).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} regains {n} health ({card}).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} regain {n} health ({card}).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} gains {n} Babos$ ({card}).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} gain {n} Babos$ ({card}).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} steals {n} Babos$ ({card}).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} steal {n} Babos$ ({card}).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Choose a library to draw from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spend your {babos} Babos$ on cards, libraries or collectors, or keep them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Put {card} on a free cell of your start zone.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Move your units: {n} can still move.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Move {card} to a lit cell.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing is left to buy or move.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your {speed} units strike: pick a unit and its target.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your {speed} units strike back: pick a unit and its target.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Your hand is over {limit}: discard {n} card.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>It costs {cost} Babos$, and you have {babos}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your start zone is full (D9).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No more than {limit} cards can be played in one turn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Libraries open in order (D11).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This library is empty (D7).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open another library first: each allows one collector (D21).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You can have four collectors at most (D21).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw a card first (D6).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buying is over for this turn (D12).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Moving is over for this turn (D12).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is not your turn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settle the ability first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Summoning-sick: it neither moves nor strikes until its owner's next turn (D10).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stunned: it neither moves nor strikes until its owner's next turn is over.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It has already moved this turn (D13).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its movement is 0 (D13).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every cell next to it is taken (D13).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It has already struck this turn (D15).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is not the step for its speed (D14).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its attack is 0 (D15).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It has nothing to strike (D15).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On the card</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lasting effects</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held to its limit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Collectors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The loser's health reached 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fatigue took the loser's last health.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.games.duel.rules</name>
    <message>
      <source>The packs in play have no faction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Faction “{name}” has too few common cards to deal a hand: {count} of {needed}.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.games.duel.verbs</name>
    <message>
      <source>attack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>health</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>evasion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>movement</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>deal {n} damage to {target}</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>heal {target} by {n}</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{target} gains +{n} {figure}</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{target} loses {n} {figure}</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>stun {target}</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>push {target} back {n} cell</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>destroy {target}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>return {target} to its owner's hand</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>your opponent loses {n} health</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>you lose {n} health</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>you regain {n} health</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>gain {n} Babos$</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>steal {n} Babos$</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{target} has +{n} {figure}</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{target} has −{n} {figure}</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{target} takes {n} less from each hit</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>you earn {n} more Babos$ a turn</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.duel.vocabulary</name>
    <message>
      <source>next to it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>within 2 cells</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>in its column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>in its row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>on the board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At the start of your turn: {effect}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On hitting a unit: {effect}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On hitting the opponent: {effect}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On a kill: {effect}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When hit: {effect}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On surviving damage: {effect}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On evading: {effect}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On death: {effect}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is wounded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is in the enemy half</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is in your half</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>you have at least {n} collector</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>you have at most {n} collector</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{action} for each of your collectors</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>you have at least {n} open library</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>you have at most {n} open library</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{action} for each of your open libraries</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>at least {n} friend is next to it</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>at most {n} friend is next to it</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{action} for each friend next to it</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>at least {n} enemy is next to it</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>at most {n} enemy is next to it</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{action} for each enemy next to it</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>you have at least {n} health</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>you have at most {n} health</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>this unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>that enemy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>each enemy {where}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>each friend {where}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>each other unit {where}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a chosen enemy {where}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a chosen friend {where}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a random enemy {where}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a random friend {where}</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.games.options</name>
    <message>
      <source>First player</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unknown option “{name}”. The options are: {known}.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.games.registry</name>
    <message>
      <source>Unknown game “{name}”. The games are: {known}.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.chart</name>
    <message>
      <source>Round {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set-up</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.dialogs</name>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Follow the system</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strikes with one possible target resolve by themselves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Animations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Apply</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Version {version}. Free software under the MIT licence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An unofficial project. Its games follow published rules; its cards and their texts are its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Icons: game-icons.net, by Lorc, Delapouite and others, under CC BY 3.0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fonts: PT Sans and PT Serif, by ParaType, under the SIL Open Font License.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Made with Qt for Python (LGPL 3) and pyqtgraph (MIT).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tabletop Workshop</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.home</name>
    <message>
      <source>Continue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a saved game…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You make the moves. It does the arithmetic.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rules</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{n} player</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>{least}–{n} players</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Recent saves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Games are saved as you play, and wait here until you finish them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete this unfinished game? It can't be brought back.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.log</name>
    <message>
      <source>Log</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.match_screen</name>
    <message>
      <source>Save…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Home</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Let a person play for {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hand my seat to a bot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Let a bot play for {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give this game up?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}, give this game up?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Concede</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.narrator</name>
    <message>
      <source>You</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Player {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bot {number}</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.new_game</name>
    <message>
      <source>Any</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Standard options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Who plays</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A person</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Players</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seed: the same one deals the same game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By lot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The seed must be a whole number, not “{value}”.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.overlays</name>
    <message>
      <source>Nobody wins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You win!</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} wins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A shared win: {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show my cards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pass the screen to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Everyone else, look away.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rematch</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Round {number} · seed {seed}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look at the table</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.rulebook</name>
    <message>
      <source>Rules: {game}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find a word or a rule's number; Enter finds the next</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.settings</name>
    <message>
      <source>Slow</source>
      <comment>animation</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Normal</source>
      <comment>animation</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fast</source>
      <comment>animation</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Off</source>
      <comment>animation</comment>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.duel.explain</name>
    <message>
      <source>Income</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{n} card</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Opens for {cost} Babos$, and allows one more collector.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Collector</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Adds {income} Babos$ to its owner's income.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Health: {left} of {full}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Costs {cost} Babos$.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Armour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strikes come after all the moves.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That wins the game.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Can strike {seat} for {n}.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Can destroy the collector.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Can leave the collector at {n} health.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{card} strikes before {other}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{card} strikes after {other}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{chance} to kill it</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{chance} to deal {n} damage</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>(it evades on {rolls})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{chance} to be killed</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{chance} to take {n} damage</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>No strike back</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.duel.scene</name>
    <message>
      <source>Common</source>
      <comment>under a pile</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Uncom.</source>
      <comment>under a pile</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rare</source>
      <comment>under a pile</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Epic</source>
      <comment>under a pile</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Legend</source>
      <comment>under a pile</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stunned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} in hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Babos$  +{income} a turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Libraries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} of {limit}</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.duel.stories</name>
    <message>
      <source>Evaded</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.duel.table</name>
    <message>
      <source>Discard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pick a target for {card}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Don't strike</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Done buying</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To the strikes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End turn</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.prompt_bar</name>
    <message>
      <source>Space</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.table_view</name>
    <message>
      <source>Table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{seat} is playing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hint: press “{button}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hint: the move is marked in gold.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.top_bar</name>
    <message>
      <source>Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Menu</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.play.window</name>
    <message>
      <source>Something went wrong inside the app. Your game is kept up to its last move: Continue opens it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unexpected error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You can play, but games are not autosaved. Use Save in the menu to keep one elsewhere.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Autosave is off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a saved game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saved games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All files</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.saves.autosave</name>
    <message>
      <source>The autosave</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That autosave has been deleted.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.saves.document</name>
    <message>
      <source>{path} is damaged: its contents are not what was saved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} can't be opened. {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} was saved by a newer version of the app (format {found}; this one reads up to {known}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is cut off: its end is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is not a saved game.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.saves.setup</name>
    <message>
      <source>Unknown scenario “{name}”. The packs in play have none.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>qtgame.system.files</name>
    <message>
      <source>it is read-only, or you lack permission</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the disk is full</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a part of the path is a file, not a folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no such file or folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is a folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Can't read {path}: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Can't write {path}: {cause}.</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
