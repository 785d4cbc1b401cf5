/**
 * Confines the style sheets in `renderer/games/<id>/` to that game's stage and card. `:where` leaves specificity alone.
 * @type {import('postcss').Plugin}
 */
export const scopeStageStyles = {
  postcssPlugin: 'scope-stage-styles',
  Once(sheet) {
    const [, game] = /renderer[\\/]games[\\/](\w+)[\\/]/.exec(sheet.source?.input.file ?? '') ?? [];
    if (!game) return;
    sheet.walkRules((rule) => {
      const isKeyframe = rule.parent !== undefined && 'name' in rule.parent && rule.parent.name === 'keyframes';
      if (!isKeyframe) rule.selectors = rule.selectors.map((selector) => `:where([data-game='${game}']) ${selector}`);
    });
  },
};
