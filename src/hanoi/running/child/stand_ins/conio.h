/* Stands in for the conio.h of Borland and Microsoft. Its keys are in every_program.h. */
#ifndef HANOI_CONIO_H
#define HANOI_CONIO_H
#include <stdio.h>

enum {
    BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, LIGHTGRAY, DARKGRAY, LIGHTBLUE, LIGHTGREEN,
    LIGHTCYAN, LIGHTRED, LIGHTMAGENTA, YELLOW, WHITE, BLINK = 128
};

static inline void clrscr(void) {}
static inline void clreol(void) {}
static inline void gotoxy(int column, int row) { hanoi_go_to_row(row); }
static inline int wherex(void) { return 1; }
static inline int wherey(void) { return 1; }
static inline void textcolor(int colour) {}
static inline void textbackground(int colour) {}
static inline void textattr(int colours) {}
static inline int putch(int character) { return putchar(character); }
static inline int _putch(int character) { return putchar(character); }
static inline int cputs(const char *text) { return fputs(text, stdout); }
#define cprintf printf
#define _cprintf printf

#endif
