package protocol

import (
	"unsafe"

	"google.golang.org/grpc/encoding"
	grpcproto "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
)

// A codec writes and reads the usual bytes, but does not copy the input of a
// RunRequest that is larger than a batch. For tens of megabytes, those copies
// and the collections that they stall would cost as much as the run.
type codec struct{ encoding.CodecV2 }

func newCodec() codec { return codec{encoding.GetCodecV2(grpcproto.Name)} }

const inputsField = 1 // of RunRequest

func (c codec) Marshal(v any) (mem.BufferSlice, error) {
	r, ok := v.(*RunRequest)
	if !ok || len(r.Inputs) != 1 || len(r.Inputs[0]) <= maxBatch {
		return c.CodecV2.Marshal(v)
	}
	input, rest := r.Inputs[0], proto.CloneOf(r)
	rest.Inputs = nil
	head := protowire.AppendVarint(protowire.AppendTag(nil, inputsField, protowire.BytesType), uint64(len(input)))
	tail, err := proto.Marshal(rest)
	return mem.BufferSlice{mem.SliceBuffer(head), mem.SliceBuffer(unsafe.Slice(unsafe.StringData(input), len(input))), mem.SliceBuffer(tail)}, err
}

func (c codec) Unmarshal(data mem.BufferSlice, v any) error {
	r, ok := v.(*RunRequest)
	if !ok || data.Len() <= maxBatch {
		return c.CodecV2.Unmarshal(data, v)
	}
	wire := data.Materialize() // which nothing else refers to, so the string below cannot change
	if field, kind, n := protowire.ConsumeTag(wire); field == inputsField && kind == protowire.BytesType {
		if input, length := protowire.ConsumeBytes(wire[n:]); length > 0 {
			r.Inputs, wire = []string{unsafe.String(unsafe.SliceData(input), len(input))}, wire[n+length:]
		}
	}
	return proto.UnmarshalOptions{Merge: true}.Unmarshal(wire, r)
}
