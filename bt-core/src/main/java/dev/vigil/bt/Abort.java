package dev.vigil.bt;

/** What a guard does when its condition changes after it was checked on entry. */
public enum Abort {
    /** Nothing. */
    NONE,
    /** If it turns false while its branch runs, the branch is aborted and fails. */
    SELF,
    /** If it turns true while a branch to its right runs, that branch is aborted and this one starts. */
    LOWER_PRIORITY,
    /** Both of those. It is the mode that most guards want. */
    BOTH
}
