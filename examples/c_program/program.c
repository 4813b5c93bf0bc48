/* A whole runtime for `--backend=command`, on the C library alone. It knows Abs, Neg and Relu on
 * float32, and declines all else. Put calls to your own runtime in compile() and run(). */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { unsigned char *data; size_t size; } Bytes;

static char tag[32];
static char op[32]; /* all that this runtime keeps of a model */

/* The protocol */

static const char *read_word(void) {
    static char word[1024];
    if (scanf("%1023s", word) != 1) exit(0); /* the harness has gone */
    return word;
}

static size_t read_number(void) { return strtoull(read_word(), NULL, 10); }

static int digit(char c) { return c <= '9' ? c - '0' : c - 'a' + 10; }

static Bytes read_block(void) {
    Bytes block = {NULL, read_number()};
    if (!(block.data = malloc(block.size + 1))) abort();
    for (size_t i = 0; i < block.size;)
        for (const char *hex = read_word(); *hex && i < block.size; hex += 2)
            block.data[i++] = digit(hex[0]) << 4 | digit(hex[1]);
    return block;
}

static void write_block(Bytes block) {
    printf(" %zu ", block.size);
    for (size_t i = 0; i < block.size; i++) {
        putchar("0123456789abcdef"[block.data[i] >> 4]);
        putchar("0123456789abcdef"[block.data[i] & 15]);
    }
}

static void skip_to_end(void) {
    while (strcmp(read_word(), "end") != 0) {}
}

static void decline(const char *reason) { printf("@%s unsupported %s\n", tag, reason); }

/* The runtime */

static uint64_t varint(const unsigned char **at) {
    uint64_t value = 0;
    for (int shift = 0;; shift += 7) {
        value |= (uint64_t)(**at & 127) << shift;
        if (*(*at)++ < 128) return value;
    }
}

/* Counts the fields of a protobuf message that have this number, and keeps the last. */
static int find(Bytes message, uint64_t number, Bytes *found) {
    int count = 0;
    for (const unsigned char *at = message.data; at < message.data + message.size;) {
        uint64_t key = varint(&at), value = varint(&at);
        if ((key & 7) != 2) continue; /* these messages hold only integers and bytes */
        if (key >> 3 == number) *found = (Bytes){(unsigned char *)at, value}, count++;
        at += value;
    }
    return count;
}

static void compile(void) {
    read_word(); /* the format */
    Bytes model = read_block(), graph, node, name = {(unsigned char *)"", 0};
    size_t inputs = read_number();
    skip_to_end(); /* the names of the inputs and outputs */
    if (find(model, 7, &graph) && find(graph, 1, &node) == 1) find(node, 4, &name);
    snprintf(op, sizeof op, "%.*s", (int)name.size, (char *)name.data);
    free(model.data);
    if (inputs != 1 || (strcmp(op, "Abs") && strcmp(op, "Neg") && strcmp(op, "Relu")))
        decline("only one Abs, Neg or Relu with its input fed");
    else
        printf("@%s ok 0 end\n", tag);
}

static void run(void) {
    size_t shape[32];
    read_number(); /* one input */
    free(read_block().data); /* its name */
    if (strcmp(read_word(), "tensor") || strcmp(read_word(), "float32")) {
        skip_to_end();
        decline("only float32");
        return;
    }
    size_t rank = read_number();
    for (size_t i = 0; i < rank; i++) shape[i] = read_number();
    Bytes values = read_block();
    skip_to_end();

    float *x = (float *)values.data;
    for (size_t i = 0; i < values.size / sizeof *x; i++)
        x[i] = op[0] == 'A' ? fabsf(x[i]) : op[0] == 'N' ? -x[i] : x[i] < 0 ? 0 : x[i];

    printf("@%s ok 1 tensor float32 %zu", tag, rank);
    for (size_t i = 0; i < rank; i++) printf(" %zu", shape[i]);
    write_block(values);
    printf(" end\n");
    free(values.data);
}

int main(void) {
    printf("@hello protocol 1\n@hello formats onnx\n@hello version three-ops 1.0\n@hello end\n");
    for (char verb[32]; fflush(stdout) == 0 && scanf("%31s %31s", verb, tag) == 2;) {
        if (strcmp(verb, "quit") == 0) break;
        if (strcmp(verb, "compile") == 0) compile();
        else if (strcmp(verb, "run") == 0) run();
        else skip_to_end(), decline("an unknown request");
    }
    return 0;
}
