export const BUNCO_SAMPLE = '111,512,152,636,224,134,124,123,123,333,151';
export const BUNCO_SAMPLE_TOTALS = [21, 22, 23, 23, 25, 25, 25, 25, 25, 30, 30];

/** Ada is under age and rhymes. Bo is neither. */
export const RAP_SHEET = ['Ada', '15', 'Bo', '19', 'I am the cat', 'In a top hat cat', 'Here I go', 'Watch me fly'];
export const RAP_SCORES = ['70', '70', '60', '80', '80', '70'];

/** A season's code, and the result of best play in it. */
export const [SEASON, RESULT] = ['S6-BCDFGH', 'RS78D0-H7553Y-C7CVY'];
