// Deflate's preset dictionary: the words that version 1 saves are full of. It takes a tenth off a late save.
// FROZEN. Every save ever made points into it, so a word is never added, removed or respelt, even if the game drops it.

const FIELDS = `
tick profile genes geneLevels fastStart penDiscount tokenBoost babyMagnet vigor insight essenceDrop maxSlimes
evolutionSpeed kingLoot headStart crystalPath shadowPath startingElite autoCollect geneMastery slimeAura ascension
prestiges victorious slots paths cores mutations masteryXp shove bubble charge slam frost vortex sentry milestones
bestiary storyWave statistics kills champions kings hits slimesBought slimesLost evolutions merges moves marks casts
built pickups babies goldenBabies goldenSlimes essenceDrops tokensEarned essenceGathered crownsGathered heartsLost
wavesCleared wavesCalledEarly defeats victories genesEarned markedKills flawlessWaves closeShaves contracts riddles
codeWords bestWave peakSlimes penLevel peakTokens bestStreak skills trainingLevels relics curses cosmetics synergies
oathsKept kills.spider kills.wolf kills.boar kills.moth kills.gnat kills.golem kills.spitter kills.broodSac
kills.corruptedSlime kills.stalker kills.minion kills.decoy kills.slimeKing kills.broodMother kills.frostKing
kills.shadowKing kills.oozeRegent evolved.veteran evolved.elite evolved.crystal evolved.shadow plans name army
rancher breeder warrior veteran elite crystal shadow upgrades activePlan targeting autoRestock lessons achievements
rank relicsKnown synergiesKnown wardrobe outfits hat tint daily run seed startedAtTick biome fieldScale bench
combatStream state lootStream purse tokens essence crowns points hearts extraCapacity training damage health haste
power abilities owned charges chargeTicks caster unlocks damageDealt wave phase phaseTicks scheduleTicks fightTicks
spawned tempo boss tally seconds lucky summary fallen lost crownedWave missedCrowns owedCrowns foodBought contract
id number from amount callsAttended oaths chronicle atSeconds raiders flag cursor mark markTicks scatterTicks
rallyTicks rallyRestTicks streak streakTicks goldenSlimeTicks boostTicks checkpoint bodies slimes generation rows
columns kind x y postX postY posted goalX goalY readiness brood combatTicks bubbleTicks pastime pastimeTicks zone
pack breedingBoost payBoost synergy price enemies shots value ageTicks lifeTicks structures level hazards target
stunTicks stepX stepY hp maxHp size champion lane lastBlow stance stanceTicks aimX aimY attackTicks specialTicks
exposure pushX pushY pierce lastHit`;

const IDS = `
transcendence spider wolf boar moth slimeKing minion gnat golem spitter broodMother broodSac frostKing shadowKing
decoy rapidBounce packTactics thickSkin heavyHitter breedingFrenzy slimeSplit swarmLord speedDemon seeker chainSpark
regeneration nearest support baby buy drag collect skill pen evolve train cast wave5 slimes20 goldenSlime kills100
babies25 flawless12 veterans contracts10 casts25 marked slimes100 wave25 gnats babies500 spitters sacs elites
crystals defeat prestige wolves boars moths kills2500 spiders golems shadows hoard bought cactus wantedPoster
loadedDice cuckooClock storkNest powderKeg huntingHorn leech thunderRattle spyglass sandbags honeyPot foolsGold
darningNeedle chickenSoup warDrum clover stormJar eclipse party viking lilac ghost shop pen1 pen2 pen3 pen4 pen5
growingRanch firstEvolution firstBlood wolfSlayer waveSurvivor rancherStart kingsFall eliteForce fortressRanch
shadowMaster fight break`;

export const VOCABULARY = new TextEncoder().encode(IDS.replace(/\s/g, '","') + FIELDS.replace(/\s/g, '":0,"'));
