/* Declares what a program for Windows may use without including conio.h or windows.h.
   Every C and C++ program begins with this file. It includes nothing, so that no names clash. */
#ifndef HANOI_EVERY_PROGRAM_H
#define HANOI_EVERY_PROGRAM_H

int getch(void);
int _getch(void);
int getche(void);
int _getche(void);
int kbhit(void);
int _kbhit(void);
void hanoi_go_to_row(int row);

#ifndef _WIN32 /* Windows has these itself. A `void *` stands for a `FILE *`. */
typedef int errno_t;
int scanf_s(const char *format, ...);
int fscanf_s(void *file, const char *format, ...);
int sscanf_s(const char *text, const char *format, ...);
char *gets_s(char *line, unsigned long size);
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define strcpy_s(target, size, source) (strcpy(target, source), 0)
#define strcat_s(target, size, source) (strcat(target, source), 0)
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == 0)
#endif

#endif
