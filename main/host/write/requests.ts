/** Requests from the Write screen. None takes a path, and none waits for a run or a check to end. */
import * as v from 'valibot';
import { change, query, task } from '../request';
import { RulesEdit } from '../rules-form';
import { Index, Nothing, Text } from '../schemas';

export const writeRequests = {
  write: change(v.optional(RulesEdit), ({ write }, edit) => write.enter(edit)),
  showSheetBeside: task(v.boolean(), ({ write }, isShown) => void (write.showsSheet = isShown)),

  typeProgram: task(v.object({ revision: Index, name: Text, text: v.string() }), ({ write }, typed) =>
    write.type(typed.revision, typed.name, typed.text),
  ),
  showTab: task(Text, ({ write }, name) => write.desk.show(name)),
  showLine: task(v.object({ file: Text, line: Index }), ({ write }, place) => write.point(place)),

  newProgram: change(v.picklist(['python', 'java']), ({ write }, language) => write.startAfresh(language)),
  openProgram: task(v.picklist(['program', 'folder']), async ({ write, platform }, kind) =>
    write.open(await platform.programs.choosePaths(kind)),
  ),
  replaceProgram: change(Nothing, ({ write }) => write.replaceUnsaved()),
  saveProgram: task(v.object({ asksWhere: v.boolean() }), ({ write }, { asksWhere }) => write.save(asksWhere)),
  settleFile: task(v.object({ name: Text, keepsOurs: v.boolean() }), ({ write }, { name, keepsOurs }) =>
    write.settle(name, keepsOurs),
  ),

  checkProgram: task(Nothing, ({ write, arcade }) => void arcade.follow(write.check())),
  chooseRule: task(Text, ({ write }, rule) => write.choose(rule)),

  runProgram: task(Nothing, ({ write }) => write.start()),
  showMe: task(Text, ({ write, arcade }, rule) => void arcade.follow(write.start(rule))),
  stopProgram: task(Nothing, ({ write }) => write.stop()),
  closeRun: task(Nothing, ({ write }) => write.closeRun()),
  answerProgram: task(v.pipe(Text, v.regex(/^[^\r\n]*$/)), ({ write }, text) => write.run?.type(text)),
  pressKey: task(Text, ({ write }, key) => write.run?.press(key)),
  skipAhead: task(Nothing, ({ write }) => write.run?.skip()),
  stepTo: task(v.union([Index, v.picklist(['back', 'forward', 'slip'])]), ({ write }, step) => write.run?.stepTo(step)),
  programPicture: query(Text, ({ write }, name) => write.run?.picture(name)),
};
