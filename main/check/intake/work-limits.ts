/** Each is well above what a real class brings. */
export const CLASS_LIMITS = { students: 2000, files: 50_000, megabytes: 2000 };
export const STUDENT_LIMITS = { files: 2000, megabytes: 50, folderDepth: 20, zipDepth: 3 };

export const MEGABYTE = 2 ** 20;
