package supplied

// ListNode is a node of a singly linked list.
type ListNode struct {
	Val  int
	Next *ListNode
}
