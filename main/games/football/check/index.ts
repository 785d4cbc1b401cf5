import { ruleNamesOf, type Checker } from '../../../check/judging/checker';
import { football } from '..';
export const footballChecker: Checker = { rules: ruleNamesOf(football), clues: /football|overtime|touchdown|yard|down|pass|turtle/, check: () => Promise.resolve([]) };
