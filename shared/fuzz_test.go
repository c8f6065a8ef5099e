package shared

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

// fields is strings.Fields with the scanner's white space: Ctrl-Z is in, and
// what lies outside ASCII is not.
func fields(input string) []string {
	return strings.FieldsFunc(strings.TrimPrefix(input, "\uFEFF"), func(r rune) bool {
		return r == 0x1A || r < 0x80 && len(strings.Fields(string(r))) == 0
	})
}

func FuzzScanner(f *testing.F) {
	f.Add("12 -7 +3 x 007\r\n9223372036854775808 -", uint8(0), uint8(2), -7, 12)
	f.Add("\uFEFFA b C a B c A b C a\tB  c\nA\x1a", uint8(200), uint8(13), 0, 0)
	f.Add("A B CA B\u00a0C \xff", uint8(6), uint8(5), 1, -1)
	f.Fuzz(func(t *testing.T, input string, size, count uint8, lo, hi int) {
		open := func() *Scanner { return NewScanner(chunks{strings.NewReader(input), int(size) + 1}) }
		words := fields(input)
		if got := tokens(open()); !slices.Equal(got, words) {
			t.Fatalf("Token: got %q, want %q", got, words)
		}

		s := open()
		for _, word := range words {
			want, err := strconv.Atoi(word)
			ok := err == nil && lo <= want && want <= hi
			if got, err := s.Int("n", lo, hi); (err == nil) != ok || ok && got != want {
				t.Fatalf("Int(%d, %d) of %q: got %d, %v", lo, hi, word, got, err)
			}
		}

		var want []byte
		for _, word := range words[:min(len(words), int(count))] {
			if i := strings.Index("ABCabc", word); i >= 0 && len(word) == 1 {
				want = append(want, byte(i%3+1))
			}
		}
		s, got := open(), make([]byte, count)
		err := s.Letters(got, NewAlphabet("a letter", "ABC"))
		if ok := len(want) == len(got); (err == nil) != ok {
			t.Fatalf("Letters: got error %v, want success=%t", err, ok)
		}
		if err == nil && !(slices.Equal(got, want) && slices.Equal(tokens(s), words[count:])) {
			t.Fatalf("Letters: got %v, want %v and then %q", got, want, words[count:])
		}
	})
}
