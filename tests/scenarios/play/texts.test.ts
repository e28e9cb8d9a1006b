import { describe, expect, it } from 'vitest';
import { PLACES } from '../../../sim/body';
import { renderChat } from '../../../sim/markup';
import * as h from '../../support/helpers';

const MARKUP = '<b>a</b> <3 &lt; **b** ~r~c ^1d ^*e ^#f00f ~';
/** The game has no way to show an angle bracket. */
const IN_GAME = MARKUP.replaceAll('<', '«').replaceAll('>', '»');

const withTexts = (en, framework, settings = {}) => h.newWorld({ framework, settings: { texts: { en }, ...settings } });

describe('a text with markup is shown as it was typed', () => {
  it.each(['qbox', 'qb', 'qb2024'])('in the notices, menus and targets of %s', (framework) => {
    const texts = { menu_dress: MARKUP, menu_fill: MARKUP, gear_on: MARKUP, station_option: MARKUP };
    const world = withTexts(texts, framework, { refillStations: [{ position: PLACES.shore }] });
    const player = h.arrive(world, { metadata: { label: '<i>Mine' } });
    player.inventory.add(h.LARGE);
    h.use(player, 'diving_gear', 1);
    const { menu, zones } = player.screen;
    player.screen.choose(0);
    world.run(6);
    const [zone] = zones.values();
    expect([menu.title, menu.options[0].description, h.lastNotice(player), zone.label]).toEqual(Array(4).fill(MARKUP));
    expect(menu.options.map(({ title }) => title)).toContain('<i>Mine');
  });

  it("on the map and in the game's key bindings", () => {
    const refillStations = [{ position: PLACES.shore, blip: {} }];
    const { game } = h.arrive(withTexts({ station_blip: MARKUP, key_torch: MARKUP }, 'qbox', { refillStations }));
    expect([...game.blips.values()].map(({ name }) => name)).toEqual([IN_GAME]);
    expect([...game.bindings.values()].map(({ label }) => label)).toContain(IN_GAME);
  });

  it.each([MARKUP, 'a'.repeat(98) + MARKUP, '残圧が少なくなっています🤿'.repeat(9)])(
    "in the game's feed: %s",
    (words) => {
      const world = withTexts({ gear_not_worn: words }, 'standalone', { inventory: 'none' });
      const player = world.join('reader');
      world.run(2);
      player.command('diveoff');
      world.run(1);
      expect(player.notices).toEqual([{ type: 'feed', text: words.replace(MARKUP, IN_GAME) }]);
    },
  );

  it("in the chat, as a player's name", () => {
    const admin = h.arrive(h.newWorld(), { name: MARKUP });
    const chat = [];
    h.other(admin.machine, 'chat').on('chat:addMessage', ({ args }) => chat.push(renderChat(args[1])));
    expect(h.asAdmin(admin, 'divegear show')).toContain('^ 1d');
    expect(chat).toEqual([`"${MARKUP}" (id 1) wears no gear.`]);
  });
});

describe("the server's language", () => {
  it.each([
    [{ 'esx:locale': 'de', 'txAdmin-locale': 'fr' }, 'de'],
    [{ 'txAdmin-locale': 'fr' }, 'fr'],
    [{ 'txAdmin-locale': 'custom' }, 'en'],
    [{ 'ox:locale': 'it', 'esx:locale': 'de' }, 'it'],
  ])('with the convars %j is %s', (convars, language) => {
    const world = h.newWorld({ framework: 'esx' });
    world.convars.clear();
    for (const [name, value] of Object.entries(convars)) world.convars.set(name, value);
    const player = h.arrive(world, { tank: null });
    h.use(player, 'diving_gear', 1);
    expect(h.lastNotice(player)).toBe(JSON.parse(h.folder.files[`locales/${language}.json`]).tank_missing);
  });
});
