import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './bundle';

// Makes the LuaLS annotations from the TypeScript types, so that the two cannot drift.

const SOURCE = 'types/d4rk_divegear.d.ts';
export const LUA_TYPES = 'types/d4rk_divegear.lua';
const PREFIX = 'Divegear';
const EVENT_TABLES = ['ServerEvents', 'ServerQuestions', 'LogEvents', 'ClientEvents'];
const EXPORT_TABLES = ['ServerExports', 'ClientExports'];

const HEADER = `---@meta
-- Annotations for the Lua language server. Copy this file into your workspace, and list it in no manifest. Then:
--   local divegear = exports.d4rk_divegear --[[@as Divegear.ServerExports]]
-- It is made from ${SOURCE} by "npm run types".`;

function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function unique(words: string[]): string[] {
  return [...new Set(words)];
}

export function luaTypes(): string {
  const path = join(ROOT, SOURCE);
  const program = ts.createProgram([path], { strict: true, lib: ['lib.es5.d.ts'], types: [] });
  const checker = program.getTypeChecker();
  const file = checker.getSymbolAtLocation(program.getSourceFile(path) as ts.SourceFile) as ts.Symbol;
  const named = new Map(
    checker.getExportsOfModule(file).map((one) => [one.name, checker.getDeclaredTypeOfSymbol(one)]),
  );
  const names = new Map([...named].map(([name, type]) => [type, `${PREFIX}.${name}`]));

  const membersOf = (type: ts.Type): ts.Type[] => (type.isUnion() ? type.types : [type]);
  const isTable = (type: ts.Type): boolean => Boolean(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection));
  const noteOf = (symbol: ts.Symbol): string =>
    ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' ');

  /** The alternatives that a value of this type can be. */
  function optionsOf(type: ts.Type): string[] {
    const name = names.get(type);
    if (name) return [name];
    if (type.isUnion()) return unique(type.types.flatMap(optionsOf));
    if (type.isStringLiteral()) return [`'${type.value}'`];
    if (type.flags & ts.TypeFlags.BooleanLike) return ['boolean'];
    if (type.flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined | ts.TypeFlags.Void)) return ['nil'];
    if (!isTable(type)) return [checker.typeToString(type)];
    if (checker.isArrayLikeType(type)) return [`${written(type.getNumberIndexType() as ts.Type)}[]`];
    const fields = type
      .getProperties()
      .map((field) => declared(field.name, optionsOf(checker.getTypeOfSymbol(field)), ': '));
    return [`{ ${fields.join(', ')} }`];
  }

  function written(type: ts.Type): string {
    return optionsOf(type).join('|');
  }

  function declared(name: string, options: string[], gap = ' '): string {
    const others = options.filter((option) => option !== 'nil');
    return `${name}${others.length < options.length ? '?' : ''}${gap}${others.join('|')}`;
  }

  /** LuaLS cannot tell tables apart by a field, so a union becomes one class in which what some lack is optional. */
  function classOf(name: string, type: ts.Type): string {
    const members = membersOf(type);
    const keys = unique(members.flatMap((member) => member.getProperties().map((field) => field.name)));
    const fields = keys.map((key) => {
      const symbols = members.map((member) => member.getProperty(key));
      const options = unique(symbols.flatMap((field) => (field ? optionsOf(checker.getTypeOfSymbol(field)) : ['nil'])));
      const note = symbols.map((field) => field && noteOf(field)).find(Boolean);
      return `---@field ${declared(key, options)}${note ? ` # ${note}` : ''}`;
    });
    return [`---@class ${name}`, ...fields].join('\n');
  }

  function definitionOf(name: string, type: ts.Type): string {
    const members = membersOf(type);
    return members.every(isTable) ? classOf(name, type) : `---@alias ${name} ${members.map(written).join('|')}`;
  }

  function methodOf(table: string, method: ts.Symbol): string {
    const [signature] = checker.getTypeOfSymbol(method).getCallSignatures() as [ts.Signature];
    const note = noteOf(method);
    const result = written(signature.getReturnType());
    return [
      ...(note ? [`---${note}`] : []),
      ...signature.parameters.map((one) => `---@param ${declared(one.name, optionsOf(checker.getTypeOfSymbol(one)))}`),
      ...(result === 'nil' ? [] : [`---@return ${result}`]),
      `function ${table}:${method.name}(${signature.parameters.map((one) => one.name).join(', ')}) end`,
    ].join('\n');
  }

  function exportsOf(table: string): string[] {
    const methods = (named.get(table) as ts.Type).getProperties().map((method) => methodOf(table, method));
    return [`---@class ${PREFIX}.${table}\nlocal ${table} = {}`, ...methods];
  }

  function eventsOf(table: string): string[] {
    const handed = table === 'ClientEvents' ? 'client event, with (details)' : 'server event, with (id, details)';
    return (named.get(table) as ts.Type).getProperties().map((event) => {
      const details = classOf(`${PREFIX}.On${capitalised(event.name)}`, checker.getTypeOfSymbol(event));
      return `---d4rk_divegear:${event.name} is a ${handed}.\n${details}`;
    });
  }

  const plain = [...named].filter(([name]) => ![...EVENT_TABLES, ...EXPORT_TABLES].includes(name));
  const parts = [
    HEADER,
    ...plain.map(([name, type]) => definitionOf(`${PREFIX}.${name}`, type)),
    ...EVENT_TABLES.flatMap(eventsOf),
    ...EXPORT_TABLES.flatMap(exportsOf),
  ];
  return `${parts.join('\n\n')}\n`;
}
